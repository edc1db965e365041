# Our reconstruction: the sea borders that the anti-ship gun of each territory covers.
Gibraltar: [[Sea Zone 12, Sea Zone 13]]
Turkey: [[Sea Zone 15, Sea Zone 16], [Sea Zone 14, Sea Zone 16]]
Norway: [[Sea Zone 5, Sea Zone 6]]
United Kingdom: [[Sea Zone 6, Sea Zone 7]]
Northwestern Europe: [[Sea Zone 6, Sea Zone 7]]
