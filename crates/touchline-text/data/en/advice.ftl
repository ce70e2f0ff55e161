### What the assistant tells the coach. "We" are the coach's team, and "they" the opponents.

## Weaknesses: a heading and its evidence. There are always several passes.

advice-left-open = Our left flank is open
advice-left-open-text = { $name } is free on our left: { $passes } passes have found a player in space there, and { $there } of their { $all } attacks have gone that way.
advice-right-open = Our right flank is open
advice-right-open-text = { $name } is free on our right: { $passes } passes have found a player in space there, and { $there } of their { $all } attacks have gone that way.
advice-room-left = There is room down our left
advice-room-left-text = They leave { $name } free on our left: { $passes } passes have found a player in space there.
advice-room-right = There is room down our right
advice-room-right-text = They leave { $name } free on our right: { $passes } passes have found a player in space there.
advice-in-behind = They get in behind our defence
advice-in-behind-text = Our back line stands { $metres } m from goal and is being outrun: { $passes } passes have found a player behind it, and { $shots } of them led to a shot.
advice-playmaker = { $name } is their playmaker
advice-playmaker-text = Nobody marks { $name } ({ $number }). He has played { $count } of their { $passes } passes, which account for { $share } of the ground that their passes gained.
advice-playing-out = We lose the ball near our own goal
advice-playing-out-text = We have given { $passes } passes away in our own third.

## Remarks during a match

advice-behind = We are behind, and time is running out.
advice-ahead = We are one goal ahead, and they will attack with everyone.
advice-booked = { $player } is booked. If he goes on closing down, one late tackle could get him sent off.
advice-tired = { $player } is exhausted, and is slowing down.
