"""成仏くん (Jobutsu-kun): thin a deck of thirty cards to nothing."""
