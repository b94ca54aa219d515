! RUN: firfuzz replay %S

! Stock tools do not show this failure.
