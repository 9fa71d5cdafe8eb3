"""The words that a referee reads aloud. They follow from a record's values and never change one."""
