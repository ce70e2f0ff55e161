//! The common formations.

use super::{Point, Tactic};

/// Ten outfield places as `(x, y)`, from the back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Formation {
    pub name: &'static str,
    pub(super) outfield: [(i16, i16); 10],
    /// For those whose `y` is the first, and who are wide or not, their `y` with the ball.
    pushing_up: &'static [(i16, bool, i16)],
}

pub(super) const IN_GOAL: (i16, i16) = (0, 640);

impl Formation {
    #[rustfmt::skip]
    pub const ALL: [Self; 6] = [
        Self { name: "4-4-2", outfield: [(330, 390), (110, 450), (-110, 450), (-330, 390),
            (345, -40), (110, 70), (-110, 110), (-345, -40), (110, -370), (-110, -310)],
            pushing_up: &[] },
        Self { name: "4-3-3", outfield: [(335, 380), (115, 440), (-115, 440), (-335, 380),
            (0, 190), (150, 20), (-150, 20), (320, -310), (0, -400), (-320, -310)],
            pushing_up: &[] },
        Self { name: "4-2-3-1", outfield: [(335, 385), (110, 450), (-110, 450), (-335, 385),
            (110, 180), (-110, 180), (320, -150), (0, -140), (-320, -150), (0, -390)],
            pushing_up: &[(-150, true, -260), (-140, false, -240)] },
        Self { name: "3-5-2", outfield: [(190, 440), (0, 460), (-190, 440),
            (385, 210), (0, 180), (140, 10), (-140, 10), (-385, 210), (110, -370), (-110, -310)],
            pushing_up: &[(210, true, 130)] },
        Self { name: "3-4-3", outfield: [(190, 430), (0, 450), (-190, 430),
            (365, 130), (110, 100), (-110, 160), (-365, 130), (230, -280), (0, -400), (-230, -280)],
            pushing_up: &[] },
        Self { name: "5-4-1", outfield: [(360, 300), (180, 450), (0, 460), (-180, 450), (-360, 300),
            (290, 60), (100, 180), (-100, 180), (-290, 60), (0, -290)],
            pushing_up: &[(300, true, 130), (60, true, -170), (180, false, 110), (-290, false, -360)] },
    ];

    /// Gives those of a tactic who stand at its places their places with the ball.
    pub(super) fn push_up(self, tactic: &mut Tactic) {
        for place in tactic.positions.clone() {
            let pushing = self.pushing_up.iter().find(|it| (it.0, it.1) == (place.y, place.is_wide()));
            tactic.edit_orders(place.player, |his| his.with_ball = pushing.map(|it| Point { x: place.x, y: it.2 }));
        }
    }
}
