"""Who lives on a world, and what a visitor meets there. docs/people.md gives the rules.

Names, kinds and numbers come from the tables in this folder, which are frozen. Sentences come from
wording/, on streams of their own, so that they can be improved without moving a frozen value.
"""
