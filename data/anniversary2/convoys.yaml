# The home zone of each power's convoys. A reconstruction: the expansion's own routes were not available.
Germany: [Sea Zone 5]
Soviet Union: [Sea Zone 4]
Japan: [Sea Zone 36, Sea Zone 60]
United Kingdom: [Sea Zone 8, Sea Zone 32, Sea Zone 39]
Italy: [Sea Zone 14]
United States: [Sea Zone 11, Sea Zone 54]
