"""The window. It is thin: what it shows is worked out in the layers below."""
