"""Games import pygame under this name too. Importing it puts it in this module's place."""

import pygame  # noqa: F401
