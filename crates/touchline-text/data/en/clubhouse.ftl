### The Clubhouse tab and its board games.

## The games

clubhouse-quarto = Quarto
clubhouse-ultimate = Ultimate tic-tac-toe
clubhouse-cube = Double 3D tic-tac-toe
clubhouse-classic = Classic 3 × 3

## The side panel

clubhouse-person = Person
clubhouse-easy = Easy
clubhouse-medium = Medium
clubhouse-hard = Hard
clubhouse-you-start = You start
clubhouse-computer-starts = The computer starts
clubhouse-undo-shortcut = Shortcut: { $key }+Z
clubhouse-new-game = New game
clubhouse-rules = Rules

## Who is playing, and whose turn it is

clubhouse-player-a = Player A
clubhouse-player-b = Player B
clubhouse-computer = Computer ({ $level })
clubhouse-you = You
clubhouse-draw = It is a draw
clubhouse-you-win = You win
clubhouse-wins = { $name } wins
clubhouse-computer-failed = The computer cannot make a move: { $error }
clubhouse-thinking = { $name } is thinking…
# $task is an instruction, such as "mark a square".
clubhouse-your-turn = Your turn: { $task }
clubhouse-players-turn = { $name }’s turn: { $task }

## Quarto

clubhouse-quarto-rule-pieces = The 16 pieces are red or blue, large or small, round or square, and hollow or solid. Blue ones have a white rim.
clubhouse-quarto-rule-turn = Place the piece that you were given, then pick the next one for your opponent.
clubhouse-quarto-rule-win = Complete a row, a column or a diagonal of four pieces that share a feature to win. If the board fills up first, the game is a draw.
clubhouse-quarto-pick = pick a piece for your opponent
clubhouse-quarto-place = place the { $piece } piece
clubhouse-quarto-won = all four are { $features }
clubhouse-quarto-in-hand = PIECE TO PLACE
clubhouse-quarto-remaining = REMAINING PIECES
clubhouse-quarto-piece = Piece { $number }: { $piece }
clubhouse-cell = Cell { $number }

## What one Quarto piece is like

clubhouse-piece-description = { $size } { $filling } { $colour } { $shape }
clubhouse-piece-small = small
clubhouse-piece-large = large
clubhouse-piece-round = round
clubhouse-piece-square = square
clubhouse-piece-hollow = hollow
clubhouse-piece-solid = solid
clubhouse-piece-red = red
clubhouse-piece-blue = blue

## What all four pieces of a line are like

clubhouse-pieces-small = small
clubhouse-pieces-large = large
clubhouse-pieces-round = round
clubhouse-pieces-square = square
clubhouse-pieces-hollow = hollow
clubhouse-pieces-solid = solid
clubhouse-pieces-red = red
clubhouse-pieces-blue = blue

## Ultimate and classic tic-tac-toe

clubhouse-red = Red
clubhouse-blue = Blue
clubhouse-ultimate-rule-win = Three lights in a line win a small board, and three small boards in a line win the game.
clubhouse-ultimate-rule-turn = The first move can be anywhere. After that, the light that you pick sends your opponent to the matching board. If that board is won or dead, they can play in any other.
clubhouse-ultimate-rule-draw = A board is dead as soon as neither player can win it. If no moves are left, the game is a draw.
clubhouse-play-top-left = play in the top left board
clubhouse-play-top = play in the top board
clubhouse-play-top-right = play in the top right board
clubhouse-play-left = play in the left board
clubhouse-play-middle = play in the middle board
clubhouse-play-right = play in the right board
clubhouse-play-bottom-left = play in the bottom left board
clubhouse-play-bottom = play in the bottom board
clubhouse-play-bottom-right = play in the bottom right board
clubhouse-play-anywhere = play in any open board
clubhouse-light = Board { $board }, light { $light }
# On a small board that nobody can win.
clubhouse-dead-board = DEAD
clubhouse-classic-rule = Take turns to mark a square of nine lights. Three marks in a line win. If the board fills up first, the game is a draw.
clubhouse-classic-mark = mark a square
clubhouse-square = Square { $number }
clubhouse-turn-lamp = Turn
clubhouse-winner-lamp = Winner
clubhouse-first-keys = W A S D, Space
clubhouse-second-keys = Arrows, Enter

## Double 3D tic-tac-toe

clubhouse-cube-rule-turn = Four symbols are placed in the order 1, 2, 3, 4, 1… The first player has 1 and 4, and the second has 2 and 3. So after the first move, each player moves twice in a row.
clubhouse-cube-rule-win = Fill one of the cube’s 49 straight lines with three of the same symbol to win. A line can be on one level, or run through all three.
clubhouse-cube-rule-draw = If the cube fills up first, the game is a draw.
clubhouse-cube-place = place symbol { $symbol }
clubhouse-cube-won = cells { $cells } make a line
clubhouse-cube-order = ORDER OF PLAY

## Why a bot lost a game by forfeit. Each follows "it", for the bot.

clubhouse-bot-not-started = could not be started: { $error }
clubhouse-bot-timed-out = gave no answer in { $seconds } s
clubhouse-bot-ended = ended without answering
clubhouse-bot-illegal-move = answered { $answer }, which is not a legal move
