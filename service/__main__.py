"""`python -m service` is `spacelanes`."""

from service.cli import main

if __name__ == "__main__":
    main(prog_name="spacelanes")
