"""Reads users' sector files: T5 columns, T5 tab, legacy SEC and CSV, told apart by content."""

from readers.sector import read_sector_file

__all__ = ["read_sector_file"]
