### What the commentator says. An occasion's attributes are its lines, and each language has as many as it likes.
### They are shuffled, so that none comes twice before the others have been used. A line may use any argument that an
### English line of its occasion uses, and must claim nothing that the occasion does not guarantee.

## Periods

commentary-first-half =
    .a = The teams line up for the kick-off.
    .b = Everybody is in place, and the referee checks his watch.
    .c = The ball is on the spot. Here we go.
commentary-second-half =
    .a = The teams are back for the second half.
    .b = They have changed ends, and the second half is about to start.
    .c = Forty-five more minutes to come.
commentary-extra-time =
    .a = Extra time begins.
    .b = Thirty more minutes, on tired legs.
commentary-extra-time-second-half =
    .a = The second half of extra time begins.
    .b = They turn round for the last fifteen minutes.
commentary-shootout =
    .a = It goes to penalties.
    .b = Penalties will decide it.
# $minutes has its noun: "1 minute".
commentary-added-time =
    .a = At least { $minutes } will be added.
    .b = The board goes up: { $minutes } more.
    .c = There will be { $minutes } of added time.

## Passes and tackles

commentary-through-ball =
    .a = { $player } slides { $receiver } in behind.
    .b = { $player } threads it through for { $receiver }.
    .c = { $receiver } makes the run, and { $player } finds him.
    .d = A ball in behind from { $player }, and { $receiver } is on to it.
    .e = { $player } spots the run of { $receiver }.
    .f = { $receiver } latches on to { $player }'s through ball.
commentary-cross-found =
    .a = { $player } crosses, and finds { $receiver }.
    .b = { $player } picks out { $receiver } with the cross.
    .c = In it comes from { $player }, and { $receiver } is there.
    .d = { $receiver } gets on the end of { $player }'s cross.
    .e = { $player } delivers for { $receiver }.
commentary-cross-lost =
    .a = { $player }'s cross finds no team-mate.
    .b = { $player } swings one in, but nobody can get to it.
    .c = Nothing comes of { $player }'s cross.
    .d = { $player } looks for somebody in the middle, without luck.
    .e = The delivery from { $player } is not good enough.
commentary-switch-of-play =
    .a = { $player } switches play to { $receiver }.
    .b = { $player } sweeps it across the pitch to { $receiver }.
    .c = A long diagonal from { $player } finds { $receiver }.
    .d = { $receiver } takes { $player }'s pass on the far side.
    .e = { $player } changes the point of attack, to { $receiver }.
commentary-long-move =
    .a = { $team } are keeping it well: that is { $passes } passes in a row.
    .b = { $passes } passes and counting from { $team }.
    .c = Patient stuff from { $team }, { $passes } passes now.
    .d = { $team } work it from man to man, looking for a gap.
    .e = Nobody can get the ball off { $team } at the moment.
# A tackle won in the last third.
commentary-won-high =
    .a = { $player } robs { $opponent } high up the pitch.
    .b = { $opponent } is caught in possession by { $player }.
    .c = { $player } hunts { $opponent } down and wins it.
    .d = Danger here: { $opponent } has lost it to { $player }.
# A tackle won near his own goal.
commentary-last-ditch =
    .a = { $player } stops { $opponent } just in time.
    .b = A vital tackle by { $player } on { $opponent }.
    .c = { $opponent } is bearing down on goal, but { $player } takes it off him.
    .d = { $player } times his challenge on { $opponent } perfectly.
commentary-dribble =
    .a = { $player } goes past { $opponent }.
    .b = { $opponent } dives in, and { $player } leaves him behind.
    .c = { $player } rides the challenge of { $opponent }.
    .d = Good feet from { $player } to beat { $opponent }.

## Shots that stay out. $shot is one of the commentary-shot- messages.

# An easy save.
commentary-gathered =
    .a = { $keeper } gathers { $player }'s { $shot } from { $metres } m.
    .b = { $player }'s { $shot } from { $metres } m is straight at { $keeper }.
    .c = No trouble for { $keeper } from { $player }'s { $shot }.
    .d = { $player } tries from { $metres } m, but { $keeper } is right behind it.
    .e = A comfortable one for { $keeper }, from { $player }.
commentary-saved =
    .a = { $keeper } saves { $player }'s { $shot } from { $metres } m.
    .b = { $player } tests { $keeper } from { $metres } m, and the keeper saves.
    .c = A { $shot } from { $player }, and { $keeper } keeps it out.
    .d = { $keeper } gets across to deny { $player }.
    .e = { $player } hits the target from { $metres } m, but { $keeper } gets a hand to it.
    .f = Good stop by { $keeper } from { $player }'s { $shot }.
commentary-great-save =
    .a = What a save! { $keeper } keeps out { $player }'s { $shot } from { $metres } m.
    .b = { $player } must score from { $metres } m… but { $keeper } denies him!
    .c = Somehow { $keeper } stops { $player }'s { $shot }!
    .d = { $keeper } to the rescue, with { $player } only { $metres } m out!
commentary-blocked =
    .a = { $player }'s { $shot } from { $metres } m is blocked.
    .b = { $player } goes for goal from { $metres } m, but a body is in the way.
    .c = A { $shot } from { $player } is charged down.
    .d = { $player } cannot find a way through the crowd.
    .e = Blocked! { $player }'s { $shot } never reaches the goal.
commentary-woodwork =
    .a = { $player }'s { $shot } from { $metres } m hits the woodwork!
    .b = Off the frame of the goal! So close from { $player }.
    .c = { $player } rattles the woodwork from { $metres } m!
# A big chance, off target.
commentary-sitter =
    .a = A big chance is missed: { $player }'s { $shot } from { $metres } m is off target.
    .b = { $player } misses from { $metres } m. He will want that one back.
    .c = How has { $player } missed the target from there?
    .d = { $player } has a great chance, but his { $shot } misses the goal.
commentary-over =
    .a = { $player }'s { $shot } from { $metres } m flies over.
    .b = { $player } cannot keep his { $shot } down.
    .c = Too high from { $player }, { $metres } m out.
    .d = { $player } goes for goal from { $metres } m, and clears the bar.
commentary-wide =
    .a = { $player }'s { $shot } from { $metres } m goes wide.
    .b = { $player } tries his luck from { $metres } m. Off target.
    .c = A { $shot } from { $player }, but it is the wrong side of the post.
    .d = { $player } misses the target from { $metres } m.
    .e = { $player } has a go, and puts it wide.
    .f = Wide from { $player }. The keeper was not needed.
commentary-penalty-saved =
    .a = { $keeper } saves { $player }'s penalty!
    .b = { $player } steps up… and { $keeper } keeps it out!
commentary-penalty-missed =
    .a = { $player } misses the penalty!
    .b = { $player } steps up… and fails to hit the target!

## Goals. One line is the news, which must also suit an own goal; then the finish, with no full stop; then the score.

commentary-opener =
    .a = Goal for { $team }!
    .b = { $team } strike first!
    .c = { $team } open the scoring!
    .d = The first goal goes to { $team }!
commentary-equaliser =
    .a = Goal for { $team }!
    .b = { $team } are level!
    .c = { $team } equalise!
    .d = { $team } hit back!
commentary-lead =
    .a = Goal for { $team }!
    .b = { $team } take the lead!
    .c = { $team } are in front!
commentary-late-lead =
    .a = Goal for { $team }!
    .b = Have { $team } won it?
    .c = Late drama, and { $team } lead!
commentary-further-ahead =
    .a = Goal for { $team }!
    .b = Another for { $team }!
    .c = { $team } pull away!
    .d = { $team } stretch their lead!
# The team is still behind.
commentary-one-back =
    .a = Goal for { $team }!
    .b = { $team } pull one back!
    .c = { $team } get one back!
commentary-finish =
    .a = { $player } scores from { $metres } m
    .b = { $player } finishes from { $metres } m
    .c = { $player } finds the net from { $metres } m
    .d = { $player } puts it away from { $metres } m
commentary-close-finish =
    .a = { $player } scores from { $metres } m
    .b = { $player } turns it in from close range
    .c = { $player } makes no mistake from { $metres } m
commentary-long-finish =
    .a = { $player } scores from { $metres } m
    .b = { $player } beats the keeper from { $metres } m
    .c = { $player } lets fly from { $metres } m and finds the net
commentary-headed-finish =
    .a = { $player } heads in from { $metres } m
    .b = { $player } nods it home
    .c = { $player } scores with a header from { $metres } m
commentary-free-kick-finish =
    .a = { $player } scores a free kick from { $metres } m
    .b = { $player }'s free kick goes straight in from { $metres } m
commentary-penalty-finish =
    .a = { $player } scores from the spot
    .b = { $player } keeps his nerve from the spot
    .c = { $player } converts the penalty
commentary-last-touch =
    .a = { $player } gets the last touch
    .b = It goes in off { $player }
commentary-own-goal =
    .a = { $player } puts it in his own net
    .b = It is an own goal, off { $player }
    .c = { $player } turns it past his own keeper
# $finish is one of the lines above, and $pass one of the commentary-pass- messages.
commentary-made-by =
    .a = { $finish } after { $player }'s { $pass }
    .b = { $finish } thanks to { $player }'s { $pass }
    .c = { $finish } on the end of { $player }'s { $pass }
commentary-second-goal =
    .a = That is his second.
    .b = Two for him now.
commentary-hat-trick =
    .a = That is his hat-trick!
    .b = A hat-trick!

## The referee

commentary-corner =
    .a = Corner to { $team }.
    .b = { $team } win a corner.
    .c = It goes behind, and { $team } have a corner.
    .d = A set piece to defend: a corner for { $team }.
    .e = { $team } force a corner.
commentary-penalty =
    .a = Penalty to { $team }!
    .b = The referee points to the spot, for { $team }!
commentary-free-kick =
    .a = Free kick to { $team }, { $metres } m from goal.
    .b = { $team } have a free kick in a dangerous place, { $metres } m out.
    .c = { $metres } m out: this is in range for { $team }.
commentary-foul =
    .a = { $player } fouls { $opponent }.
    .b = { $opponent } is brought down by { $player }.
    .c = { $player } catches { $opponent }, and the whistle goes.
    .d = The referee pulls { $player } up for his challenge on { $opponent }.
    .e = { $opponent } draws a foul from { $player }.
    .f = That is a foul by { $player } on { $opponent }.
    .g = { $player } stops { $opponent }, but not fairly.
commentary-advantage =
    .a = { $player } fouls { $opponent }, but the referee plays advantage.
    .b = { $opponent } is caught by { $player }; the referee waves play on.
    .c = A foul by { $player }, but the advantage is played.
commentary-offside =
    .a = { $player } is caught offside.
    .b = The flag is up against { $player }.
    .c = { $player } has gone too soon. Offside.
    .d = Offside: { $player } was beyond the line.
commentary-yellow-card =
    .a = { $player } of { $team } is booked.
    .b = A yellow card for { $player } of { $team }.
    .c = { $player } goes into the book.
    .d = The referee cautions { $player }.
commentary-second-yellow =
    .a = A second yellow card: { $player } of { $team } is sent off.
    .b = { $player } is booked again, and { $team } lose him.
commentary-red-card =
    .a = { $player } of { $team } is sent off.
    .b = A straight red card for { $player }, and { $team } are a man down.
commentary-second-touch =
    .a = { $player } plays the ball twice from the restart.
commentary-back-pass =
    .a = { $player } handles a back-pass.
commentary-held-too-long =
    .a = { $player } holds the ball for too long.
commentary-time-wasting =
    .a = { $player } takes too long over the restart, and the referee has seen enough.
commentary-keepers-handball =
    .a = { $player } handles the ball outside his area.
commentary-handball =
    .a = Handball by { $player }.
    .b = It strikes { $player } on the arm, and the whistle goes.
    .c = { $player } is penalised for handling.
# He can play on.
commentary-knock =
    .a = { $player } is down with a knock.
    .b = { $player } has hurt himself, but should be able to carry on.
    .c = { $player } is slow to get up.
commentary-injury =
    .a = { $player } of { $team } is down, and cannot go on.
    .b = { $player } is hurt, and signals to the { $team } bench.
    .c = That is the end of the match for { $player }, who is injured.
commentary-withdrawal =
    .a = { $player } is helped off, and { $team } have nobody that they can bring on.
    .b = { $team } cannot replace { $player }, and are a man down.
commentary-dropped-ball =
    .a = The referee stops play for treatment. It will be a dropped ball for { $team }.
    .b = Play is halted for the injury, and { $team } will have the dropped ball.
commentary-abandoned =
    .a = { $team } have fewer than seven players, and the match is abandoned.
# A kick of the shoot-out.
commentary-kick-scored =
    .a = { $player } scores for { $team }: { $score }.
    .b = { $player } makes no mistake: { $score }.
    .c = { $player } holds his nerve for { $team }: { $score }.
    .d = In it goes, from { $player }: { $score }.
commentary-kick-missed =
    .a = { $player } fails to score for { $team }: { $score }.
    .b = No goal for { $player }! It stays { $score }.
    .c = Agony for { $player }: { $score }.

## The bench

commentary-tactic =
    .a = { $team } switch to { $tactic }.
    .b = A change of plan for { $team }: { $tactic }.
    .c = { $team } reorganise, and go to { $tactic }.
commentary-substitution =
    .a = { $team } bring on { $on } for { $off }.
    .b = { $off } makes way for { $on }.
    .c = A change for { $team }: { $on } replaces { $off }.
    .d = { $on } is on for { $team }, in place of { $off }.
commentary-new-keeper =
    .a = { $player } goes in goal for { $team }.
    .b = { $player } takes the gloves for { $team }.
commentary-skipped =
    .a = { $team } cannot make a change: { $reason }.
# The coach gives a live order.
commentary-order =
    .a = The { $team } coach is up, calling for a change.
    .b = Instructions come from the { $team } bench.
commentary-hand-back =
    .a = The { $team } coach sits down, and goes back to his plan.

## Words that go into the lines above. Include an article if your lines need one that agrees.

commentary-shot-kick = shot
commentary-shot-header = header
commentary-shot-free-kick = free kick
commentary-shot-penalty = penalty
commentary-pass-short = pass
commentary-pass-cross = cross
commentary-pass-through = through ball
commentary-pass-lofted = long ball
commentary-pass-corner = corner
commentary-pass-free-kick = free kick
commentary-pass-throw-in = throw
# In place of his name.
commentary-unknown-keeper = the keeper

## Scores

commentary-score = { $home }–{ $away }
commentary-with-aggregate = { $score }, and { $aggregate } on aggregate
commentary-teams-and-score = { $home } { $home_goals }–{ $away_goals } { $away }
commentary-half-time = Half-time: { $score }.
commentary-full-time = Full time: { $score }.
commentary-level-after-ninety = Level after ninety minutes: { $score }.
commentary-extra-time-interval = Half-time in extra time: { $score }.
commentary-level-after-extra-time = Still level after extra time: { $score }.
commentary-shootout-winner = { $team } win { $score } on penalties.
