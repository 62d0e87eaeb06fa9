"""Work that falls due. Job rows are the truth; everything else is a prompt to look at them."""
