"""The AI of eight-ball and nine-ball.

As in PickPocket (Smith, 2007) and CueCard (Archibald, Altman and Shoham, 2009), geometry proposes strokes,
each is played many times with errors, and the best are searched one shot further.
"""
