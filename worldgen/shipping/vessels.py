"""A ship's name, flag and captain."""

from typing import NamedTuple

from schema.shipping import Captain
from worldgen.core.memo import memoise
from worldgen.names.patterns import spaced
from worldgen.people.cast import cast_of
from worldgen.people.profiles import throw_profile
from worldgen.politics.politics import polity_of
from worldgen.worlds.universe import Mainworld

CAPTAINS_AGES = range(30, 63)

# By the style of a name: its first words, and its last words.
NAMES = {
    "plain": (
        spaced("""
            Amber Ample Autumn Blithe Blue Bonny Brass Bright Careful Cheerful Constant Copper
            Crooked Distant Dusty Eager Early Easy Errant Faithful Far Fickle Fortunate Frugal
            Gentle Green Grey Handsome Happy Honest Hopeful Humble Idle Jolly Last Late Little Lone
            Long Lucky Merry Midnight Modest Morning Nimble Old Patient Plain Prudent Quiet Ready
            Red Restless Roving Second Slow Small Steady Stubborn Summer Thrifty Tidy Wayward Winter
        """),
        spaced("""
            Albatross Answer Badger Bargain Bell Beetle Candle Chance Compass Cricket Curlew Dipper
            Dividend Drover Errand Ferret Fiddler Finch Gannet Godwit Hare Harvest Heron Jackdaw
            Kettle Lantern Lapwing Magpie Marten Minnow Moth Mule Otter Pedlar Penny Petrel Pilgrim
            Plover Promise Puffin Reckoning Return Robin Sandpiper Sixpence Skylark Sparrow Starling
            Swallow Teal Thimble Thistle Tinker Tortoise Vagrant Venture Wager Wagtail Whistle Wren
        """),
    ),
    "grand": (
        spaced("""
            Argent Azure Celestial Cerulean Coral Crystal Diamond Eastern Emerald Evening Gilded
            Golden Gracious Grand Halcyon Indigo Ivory Jade Lunar Majestic Northern Opal Pearl
            Polar Radiant Regal Royal Sapphire Serene Silver Solar Southern Stellar Topaz Western
        """),
        spaced("""
            Ambassador Argosy Aurora Baroness Caravel Clipper Comet Consort Coronet Countess Crown
            Dawn Diadem Duchess Empress Envoy Galleon Halo Harmony Herald Horizon Jubilee Laurel
            Marquise Meridian Monarch Odyssey Orchid Pageant Paragon Princess Regent Sceptre Swan
            Sovereign Splendour Star Tiara Viceroy Zenith
        """),
    ),
    "martial": (
        spaced("""
            Ardent Bold Dauntless Defiant Fearless Firm Gallant Hardy Iron Just Keen Loyal Proud
            Resolute Staunch Steadfast Stern Sure Swift Tireless True Valiant Vigilant Wakeful
        """),
        spaced("""
            Archer Arrow Bastion Buckler Bulwark Falcon Gauntlet Guardian Halberd Harrier Javelin
            Kestrel Lance Mastiff Osprey Paladin Rampart Ranger Sabre Sentinel Shield Talon Warden
        """),
    ),
    "grim": (
        spaced("""
            Bad Bitter Black Bleak Cold Cruel Dead Empty Final Grinning Hollow Hungry Laughing Lean
            Pale Ragged Scarlet Sharp Silent Sly Sudden Thirsty Unpaid Wicked
        """),
        spaced("""
            Adder Bailiff Cuckoo Debt Gallows Grudge Hornet Jackal Knife Lamprey Mercy Needle Nettle
            Omen Ransom Raven Shrike Spider Tithe Toll Vixen Weasel Widow Wolf
        """),
    ),
}
STYLES = {"liner": "grand", "yacht": "grand"}  # by type
CAREER_STYLES = {"officer": "martial", "pirate": "grim"}  # these come first


class Hull(NamedTuple):
    """All that tells one ship from another. The rest is thrown from its stream at its home."""

    home: Mainworld
    label: str
    type: str
    career: str = "captain"  # of its master


class Papers(NamedTuple):
    name: str
    flag: str | None
    captain: Captain


def papers_of(hull: Hull) -> Papers:
    return _throw_papers(*hull)


@memoise
def _throw_papers(home: Mainworld, label: str, type: str, career: str) -> Papers:
    roller = home.roller(f"ship {label}")
    master, namesake = cast_of(home).strangers(roller, 2)
    style = CAREER_STYLES.get(career) or STYLES.get(type, "plain")
    first, last = map(roller.choose, NAMES[style])
    # Half of the names have a person's in them, so that two at one port are seldom the same.
    forms = [
        f"{first} {last}",
        f"{first} {last}",
        f"{namesake.family}'s {last}",
        f"{first} {namesake.given}",
    ]
    name = roller.choose(forms)
    # Aboard a ship no world's law holds.
    captain = Captain(master.name, throw_profile(home, roller, career, CAPTAINS_AGES, law=0))
    flag = polity.name if (polity := polity_of(home)) else home.name
    return Papers(name, None if career == "pirate" else flag, captain)
