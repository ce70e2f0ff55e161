//! The engine's fitted values. They are in `data/tuning.toml`, which the fitter writes.
//!
//! Each has a range that makes sense in football, and a unit. A stake is what having the ball is worth where he is.

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;

/// What the fitter knows of one value.
#[derive(Clone, Debug)]
pub struct TunedValue {
    pub group: &'static str,
    pub name: &'static str,
    pub range: RangeInclusive<f32>,
    pub unit: &'static str,
}

macro_rules! tuning {
    ($($group:ident { $($(#[$doc:meta])* $name:ident: $low:literal..=$high:literal $unit:literal,)* })*) => {
        #[derive(Clone, Debug, PartialEq, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Tuning {
            $($($(#[$doc])* pub $name: f32,)*)*
        }

        impl Tuning {
            pub const VALUES: &[TunedValue] = &[$($(
                TunedValue { group: stringify!($group), name: stringify!($name), range: $low..=$high, unit: $unit },
            )*)*];

            /// In the order of [`Self::VALUES`].
            pub fn values_mut(&mut self) -> impl Iterator<Item = &mut f32> {
                [$($(&mut self.$name,)*)*].into_iter()
            }
        }
    };
}

tuning! {
    // What a player on the ball thinks that things are worth.
    judgement {
        /// Having the ball on his own goal line.
        possession: 0.018..=0.042 "goals",
        /// What it adds to have it on theirs, before any shot.
        territory: 0.045..=0.075 "goals",
        /// How much of that comes only near their goal, and not evenly on the way.
        territory_curve: 0.0..=1.0 "share",
        /// What is lost on a touchline, where he can play only one way.
        touchline_discount: 0.0..=0.4 "share",
        /// What is left to a man who is tightly marked.
        kept_when_marked: 0.6..=0.93 "share",
        /// What is lost among several opponents.
        crowd_discount: 0.0..=0.08 "share",
        /// What it adds to a loss in his own half that his side is spread out to play.
        caught_open: 0.0..=0.04 "goals",
        /// How much he minds giving the opponents what the ball is worth to them.
        caution: 0.3..=0.8 "times",
        /// How much more he does once his side has had it for a while.
        settled_caution: 0.8..=2.0 "times",
        /// Having only the keeper to beat.
        clean_through: 0.0..=0.02 "goals",
        /// Being wide and near the goal line, from where a cross or a corner will come.
        crossing_position: 0.0..=0.035 "goals",
        /// Of the chance from a place, what he counts on getting when he is free there.
        shot_when_free: 0.48..=0.95 "share",
        /// How far off his judgement of an option is.
        misjudgement: 0.03..=0.16 "stakes",
        /// How much further than his leg he fears that an opponent will get, to cut a pass out.
        lane_fear: 0.3..=0.95 "m",
        /// The share of his mishits that he expects to lose the ball.
        mishit_fear: 0.005..=0.016 "per metre",
        /// That he loses it if he turns to pass with a man on him.
        turning_fear: 0.03..=0.3 "chance",
        /// And if he passes without a touch.
        first_time_fear: 0.005..=0.06 "chance",
        /// That an opponent who gets to him goes in for the ball.
        challenge_fear: 0.4..=0.9 "chance",
        /// That a clearance falls to his own side.
        clearance_hope: 0.05..=0.3 "chance",
        /// What he adds to a clearance in front of goal, with an opponent on him.
        safety_first: 0.0..=0.06 "goals",
        /// What a shot is worth to the man who takes it, against its chance.
        shot_appetite: 1.0..=1.9 "times",
        /// How much more one from outside the area is worth with time to hit it than with none.
        long_shot: 0.0..=1.6 "share",
        /// A shot that stays out, in rebounds and corners.
        shot_aftermath: 0.0..=0.01 "goals",
        /// What a shot keeps with a body in the way.
        through_a_crowd: 0.15..=0.7 "share",
        /// A header's chance, against a kick's from the same place.
        header_at_goal: 0.26..=0.55 "share",
        /// What he takes it to be at a set piece, for which he has come up to score. His aim is no better.
        header_at_a_set_piece: 0.4..=1.0 "share",
    }

    // What he likes or dislikes, whatever it is worth.
    habits {
        /// Keeping the ball in the moment after taking it.
        composure: 0.08..=0.4 "stakes",
        /// The time after which that has turned into a wish to be rid of it.
        patience: 2.0..=5.5 "s",
        /// How much sooner he parts with it once his side has had it for a while.
        rhythm: 1.1..=1.9 "times",
        /// Controlling the ball, and not playing it first time, when he is free.
        touch_when_free: -0.12..=0.15 "stakes",
        /// And when he is marked.
        touch_when_marked: 0.0..=0.8 "stakes",
        /// What it adds to either that he is in his own third.
        touch_at_the_back: -0.5..=0.1 "stakes",
        /// The shortest pass, which moves no opponent.
        short_pass: -0.9..=-0.3 "stakes",
        /// What it adds to the shortest pass that he is in his own third.
        short_pass_at_the_back: -0.6..=0.1 "stakes",
        /// And that he plays it at once.
        lay_off: 0.0..=0.7 "stakes",
        /// A pass of 40 m.
        long_pass: 0.0..=0.55 "stakes",
        /// A kick through the air that is no cross.
        lofted_pass: -0.25..=0.25 "stakes",
        /// A pass straight across.
        square_pass: -0.2..=0.3 "stakes",
        /// A pass straight back in his own third, with a man on him.
        back_pass: 0.3..=1.3 "stakes",
        /// A pass forward, against one back, from a man in his own half whom nobody closes down.
        bringing_it_out: 0.2..=0.45 "stakes",
        /// A pass back from the final third.
        recycling: -0.1..=0.06 "stakes",
        /// A pass far upfield from his own third.
        going_long: -0.45..=0.1 "stakes",
        /// A kick of half the length of the pitch.
        over_the_top: -0.2..=0.8 "stakes",
        /// A pass to a flank as his side builds up.
        going_wide: -0.1..=0.25 "stakes",
        /// A pass to the other flank.
        switch_of_play: -0.3..=0.3 "stakes",
        /// A pass to the man who gave it to him, in attack.
        return_pass: -0.1..=0.35 "stakes",
        /// And the same in his own third.
        bounce_pass: -0.1..=0.3 "stakes",
        /// A pass in attack that goes on the way that the ball came.
        onward_pass: 0.0..=0.4 "stakes",
        /// A pass to his own keeper.
        pass_to_the_keeper: 0.0..=0.25 "stakes",
        /// What it adds to that that he is closed down, and again that he has just won it.
        keeper_as_a_way_out: 0.1..=0.5 "stakes",
        /// A pass beyond their last line.
        through_ball: -0.05..=0.25 "stakes",
        /// A high cross: even one that is cut out wins corners.
        cross: 0.05..=0.5 "stakes",
        /// One from the edge of the final third.
        early_cross: -0.8..=0.3 "stakes",
        /// A pass back into the area from the goal line.
        cut_back: 0.3..=1.3 "stakes",
        /// How fast a short pass to feet arrives.
        short_pass_weight: 7.0..=11.5 "m/s",
        /// And a long one.
        long_pass_weight: 11.0..=15.5 "m/s",
        /// His speed while he looks for a pass.
        head_up_speed: 1.2..=2.6 "m/s",
        /// How far he goes from that to his full speed in his own half, unpressed.
        driving_out: 0.0..=0.9 "share",
        /// Running on with the ball while nobody can get to him.
        running_into_space: -0.15..=0.2 "stakes",
        /// Running with it across the pitch, short of the final third.
        carrying_across: -0.25..=0.05 "stakes",
        /// The `x` behind which a defender in trouble gives away a corner.
        putting_it_behind: -50.0..=-40.0 "m",
    }

    // How much of the drawing shows on the pitch.
    drawing {
        /// How far he aims beyond his place with the ball, since he starts from the other.
        arrow: 0.2..=0.5 "share",
        /// The drawn `x` of one who stands on their back line.
        front: 36.5..=39.0 "m",
        /// With the ball, the least that a side keeps between its back line and theirs.
        least_length: 45.0..=49.0 "m",
        /// How much further up its own stands with no opponent near it.
        stepping_into_room: 8.0..=12.0 "m",
        /// And how much further up its midfield stands with the ball in the final third.
        closing_up: 2.0..=6.0 "m",
        /// How far the midfield is beyond its even place as the side plays out.
        midfield_in_build_up: -8.0..=-4.0 "m",
        /// How far from his place a man looks for space, along the pitch.
        roaming_along: 2.5..=4.5 "m",
        /// Without the ball, what it keeps of its drawn depth up to its midfield, with the ball far off.
        depth_far: 0.56..=0.75 "share",
        /// And near.
        depth_near: 0.28..=0.45 "share",
        /// What it keeps beyond its midfield, with the ball near.
        depth_up_front: 0.7..=0.98 "share",
        /// And far off.
        depth_up_front_far: 0.64..=0.8 "share",
        /// What it keeps of its drawn width.
        breadth: 0.78..=0.9 "share",
    }

    // Where the block stands, with the ball and without.
    shape {
        /// What the side keeps of its drawn width with the ball.
        spread: 0.72..=1.05 "share",
        /// How much of the ball's way across it follows.
        slide: 0.08..=0.3 "share",
        /// And how much more a central midfielder or forward does.
        slide_in_the_middle: 0.0..=0.4 "share",
        /// How far out a keeper stands with his side in possession at halfway.
        keeper_supports: 7.0..=24.0 "m",
        /// Without the ball, the back line's `x` with the ball at halfway.
        back_line: -25.0..=-15.0 "m",
        /// How much deeper it stands for each opponent more than usual who is up with it.
        dropping_for_numbers: 0.3..=2.0 "m",
        /// And how much nearer to it the midfield stands.
        helping_the_line: 0.15..=0.45 "share",
        /// How much of the ball's way the block follows, along the pitch.
        following_along: 0.55..=0.655 "share",
        /// The same, with the ball near its area.
        following_near_goal: 0.28..=0.42 "share",
        /// And across it.
        following_across: 0.3..=0.46 "share",
    }

    // Off the ball, while his side has it.
    support {
        /// How far from his place he looks for space, across the pitch.
        roaming_across: 6.0..=20.0 "m",
        /// What a place from which he would surely score is worth.
        scoring_place: 1.2..=5.0 "lanes",
        /// How near a team-mate must be to crowd him.
        room_from_mates: 5.0..=13.0 "m",
        /// His least speed to his place.
        support_stroll: 0.2..=1.6 "m/s",
        /// What each metre from it adds.
        support_hurry: 0.1..=0.36 "per second",
        /// How much faster again he goes near the ball, to lose his man.
        checking: 0.0..=1.2 "times",
        /// And to join an attack.
        getting_forward: 0.3..=1.2 "times",
        /// That he runs in behind, each time that he thinks and the moment is right.
        run_in_behind: 0.0044..=0.007 "chance",
        /// How much more often one from deep does, when hardly anybody else is near their line.
        into_empty_space: 1.0..=7.0 "times",
        /// The most that anybody's velocity changes when there is no hurry.
        easy_turn: 2.0..=3.5 "m/s²",
    }

    // While the other side has the ball.
    defence {
        /// The `x` up to which a side presses in earnest.
        pressing_limit: 0.0..=42.0 "m",
        /// How far off the ball he stands when he does.
        jockeying: 1.6..=2.0 "m",
        /// And how fast he closes it down.
        closing_in_earnest: 4.3..=7.5 "m/s",
        /// How far he bends his run to shut the way inside, against the way to goal.
        showing_outside: 0.25..=0.9 "share",
        /// How hard a side hunts a ball by the touchline.
        touchline_trap: 0.0..=0.8 "share",
        /// How hard a side with no orders hunts a ball that it has just lost.
        usual_counter_press: 0.0..=0.5 "share",
        /// That he goes in, in each tick within reach, while he holds his man up.
        patient_tackle: 0.015..=0.06 "chance",
        /// And as his man is getting past him.
        last_chance_tackle: 0.1..=0.22 "chance",
        /// How much likelier either is near his own goal.
        tackle_near_goal: 1.8..=3.5 "times",
        /// How closely he follows his man and not his place, away from goal.
        tightness: 0.0..=0.7 "share",
        /// How much of his man's every step he matches near goal.
        shadowing: 0.5..=1.1 "share",
        /// His least speed to his place.
        defence_stroll: 0.4..=1.8 "m/s",
        /// What each metre from it adds.
        defence_hurry: 0.22..=0.6 "per second",
        /// The most that they come to.
        defence_cruising: 4.0..=6.0 "m/s",
    }

    // What follows the fixed draws.
    contests {
        /// A mishit pass's error in direction.
        mishit_pass_error: 0.05..=0.15 "rad",
        /// The error of a true cross in open play, which he hits on the run and across himself.
        cross_error: 0.09..=0.17 "rad",
        /// A well-met header's.
        header_error: 0.05..=0.18 "rad",
        /// A true shot's.
        true_shot_error: 0.028..=0.07 "rad",
        /// A mishit shot's.
        mishit_shot_error: 0.15..=0.35 "rad",
        /// From a clean first touch to being able to play the ball, at middling control.
        settling: 0.2..=0.7 "s",
        /// How much further than his leg one gets, if a toe on a low pass will do.
        lunge: 0.0..=0.8 "m",
        /// How much likelier a defender is to win a pass in the air: any touch will do for him.
        defenders_leap: 1.8..=2.8 "times",
        /// How much likelier an attacker is to win one at a set piece, as he knows where it is going.
        running_start: 2.5..=7.0 "times",
        /// The time before the worst keeper's dive starts.
        reflex: 0.28..=0.52 "s",
        /// That a well-timed tackle from the front that misses the ball is a foul.
        missed_tackle_foul: 0.1..=0.4 "chance",
        /// That an aerial duel is.
        aerial_foul: 0.04..=0.17 "chance",
        /// That a plain foul at halfway is cautioned.
        reckless: 0.04..=0.22 "chance",
    }

    // From here on, what the ends of the orders do, and what they cost.
    line {
        /// How far the foot of `line` moves the back line.
        deep_line: -8.0..=-3.5 "m",
        /// And its top.
        high_line: 5.0..=10.0 "m",
        /// How far a side with a deep line plays for the break, as one that waits does.
        deep_line_breaks: 0.0..=1.0 "share",
        /// How much sooner a deep line goes with a runner.
        dropping_early: 0.0..=12.0 "m",
        /// How much later a high one does.
        holding_the_line: 4.0..=16.0 "m",
    }

    // `engage`.
    engage {
        /// What its foot adds to `pressing_limit`.
        waiting_limit: -55.0..=-22.0 "m",
        /// The furthest `x` to which a block that waits follows the ball.
        waiting_block: -14.0..=10.0 "m",
        /// How much more of their depth its front men keep.
        ready_to_break: 0.0..=0.4 "share",
        /// How much keener it is on the break.
        lying_in_wait: 0.2..=1.8 "share",
        /// How hard the highest press hunts the ball. Nobody can keep up 1.
        high_press: 0.5..=1.0 "share",
        /// How much likelier its men are to go in, upfield.
        pressing_tackles: 1.5..=4.0 "times",
        /// How much further up its midfield stands to do so.
        pressing_up: 0.0..=9.0 "m",
        /// How much later its defenders go with a runner, as they are set to go the other way.
        on_the_front_foot: 3.0..=15.0 "m",
    }

    // `counter_press`.
    counter_press {
        /// The closing down that a side gives up while it regroups.
        delaying: 0.0..=0.8 "share",
        /// And the tightness of its marking.
        letting_go: 0.2..=1.0 "share",
        /// How much more briskly it drops off.
        regrouping: 1.0..=2.0 "times",
        /// How briskly one that hunts the ball does.
        slow_to_get_back: 0.15..=0.9 "times",
        /// How much likelier a hunter is to go in.
        hunting_tackles: 2.0..=6.0 "times",
    }

    // `mentality`.
    mentality {
        /// What its foot adds to each place with the ball.
        protecting: -4.5..=-0.5 "m",
        /// And its top.
        all_out: 0.5..=3.0 "m",
        /// How much further that moves a man of the back line once the ball is upfield.
        from_the_back: 4.0..=11.0 "times",
        /// How much longer an all-out side is slow to get back.
        committed: 2.0..=5.0 "times",
        /// What a shot is worth at its foot.
        protecting_shots: 0.72..=1.0 "times",
        /// And at its top.
        all_out_shots: 1.0..=1.35 "times",
    }

    // `directness`.
    directness {
        /// What its foot adds to a long pass.
        short_game: -0.7..=-0.15 "stakes",
        /// And its top.
        long_game: 0.15..=0.5 "stakes",
        /// How many times more often its top sends a man in behind a high line that is within reach.
        over_their_line: 10.0..=40.0 "times",
        /// How much a side at its foot minds losing the ball.
        short_caution: 0.9..=1.4 "times",
        /// And at its top.
        long_caution: 0.6..=1.1 "times",
        /// How much he misjudges at its top, as he hits it without a second look.
        long_misjudgement: 1.2..=2.2 "times",
    }

    // `tempo`.
    tempo {
        /// How long he likes to keep the ball at its foot.
        slow_tempo: 1.05..=1.7 "times",
        /// And at its top.
        quick_tempo: 0.35..=0.95 "times",
        /// How much he misjudges at its foot, with time to look.
        slow_misjudgement: 0.5..=1.1 "times",
        /// And at its top.
        quick_misjudgement: 0.9..=1.9 "times",
    }

    // `width` and `compactness`.
    width {
        /// How wide a side stands with the ball at the foot of `width`.
        narrow_attack: 0.6..=0.88 "times",
        /// And at its top.
        wide_attack: 1.1..=1.45 "times",
        /// How wide it stands without it at the foot of `compactness`.
        spread_block: 1.05..=1.25 "times",
        /// And at its top.
        close_block: 0.62..=0.8 "times",
        /// The closing down by the touchline that it gives up there.
        leaving_the_flanks: 0.2..=0.8 "share",
    }

    // `offside_trap`.
    trap {
        /// How far a back line steps up to spring it.
        stepping_up: 0.5..=5.0 "m",
        /// How far beyond that line a runner must be before it gives the trap up, and chases him.
        trap_recovery: 0.0..=9.0 "m",
    }
}

impl Tuning {
    /// What every match but the fitter's is played with.
    #[expect(clippy::expect_used, reason = "the file is part of the binary, and a test reads it")]
    pub fn fitted() -> &'static Arc<Self> {
        static FITTED: LazyLock<Arc<Tuning>> =
            LazyLock::new(|| Arc::new(toml::from_str(include_str!("../../data/tuning.toml")).expect("it is valid")));
        &FITTED
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_fitted_value_is_in_its_range() {
        for (value, about) in Tuning::clone(Tuning::fitted()).values_mut().zip(Tuning::VALUES) {
            assert!(about.range.contains(value), "{about:?} is {value}");
        }
    }
}
