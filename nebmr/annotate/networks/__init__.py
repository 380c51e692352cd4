"""Stanza's loaded networks, fed from arrays.

Each module gives what the stock processor gives, without building a `stanza.Document`, and works out what
depends only on a word's spelling once for each distinct word.
"""
