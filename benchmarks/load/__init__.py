"""Tables of Black Spy played over sockets, and what they cost."""
