"""The build's steps, one file each. Not part of the installed package."""
