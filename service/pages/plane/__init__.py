"""The endless map: a page whose scripts draw the answers of `/area`. docs/plane.md describes it."""
