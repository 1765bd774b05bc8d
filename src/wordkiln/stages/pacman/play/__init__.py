"""The page that plays a maze. The game itself is in web/pacman/."""
