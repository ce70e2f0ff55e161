//! Who wears what, so that everybody can be told apart.

use egui::{Color32, Rgba, Sense, Ui, vec2};
use glam::{Vec3, vec3};

use crate::app::theme::{self, hex};
use crate::club::{Colour, Pattern, Team, name_key};
use crate::engine::Fixture;

/// Shirts nearer than this, by [`difference`], clash.
const CLASH: f32 = 0.17;
/// A shirt is hard to see if it is nearer than this to the grass, for those who tell red from green and those who do not.
const LOST_ON_GRASS: [f32; 2] = [0.24, 0.12];
/// The least difference in lightness at which a number can be read.
const LEGIBLE: f32 = 0.3;

/// For a team that names no kit.
const STOCK_SHIRTS: [Color32; 6] =
    [hex(0xe5484d), hex(0x4c9aff), hex(0xf5c542), hex(0xb18cff), hex(0xff9f5a), hex(0x4fd8e8)];
const CHANGE_SHIRTS: [Color32; 3] = [hex(0xf4f6f8), hex(0x1c2b4a), hex(0x4c9aff)];
const KEEPER_SHIRTS: [Color32; 9] = [
    hex(0xf5c542),
    hex(0xb18cff),
    hex(0x15181d),
    hex(0xf2552c),
    hex(0xf4f6f8),
    hex(0x2747e0),
    hex(0xff7ad9),
    hex(0x8a1230),
    hex(0x4fd8e8),
];
const OFFICIALS_SHIRTS: [Color32; 4] = [hex(0x15181d), hex(0xe8ff3a), hex(0xff7ad9), hex(0x4fd8e8)];

/// The colours of a player's marker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strip {
    pub shirt: Color32,
    pub number: Color32,
    pub shorts: Color32,
    pub pattern: Pattern,
    /// The pattern's other colour; the shirt's, if it is plain.
    pub second: Color32,
    /// Dark for the side in the lighter shirts, so that the two differ by more than hue.
    pub rim: Color32,
}

impl Strip {
    /// The team's own kit, or else one that follows from its short name.
    pub fn of(team: &Team) -> Self {
        let colour = |Colour([red, green, blue])| Color32::from_rgb(red, green, blue);
        let Some(kit) = team.kit else {
            let pick = name_key(&team.short_name).bytes().map(usize::from).sum::<usize>();
            return Self::plain(STOCK_SHIRTS[pick % STOCK_SHIRTS.len()]);
        };
        let (plain, number) = (Self::plain(off_the_grass(colour(kit.shirt))), colour(kit.number));
        let number = if (oklab(plain.shirt).x - oklab(number).x).abs() >= LEGIBLE { number } else { plain.number };
        let second = kit.second.map_or(Self::plain(colour(kit.shirt)).number, |second| off_the_grass(colour(second)));
        let second = if kit.pattern == Pattern::Plain { plain.shirt } else { second };
        Self { number, shorts: kit.shorts.map_or(plain.shirt, colour), pattern: kit.pattern, second, ..plain }
    }

    /// What a keeper wears among these.
    pub fn keeper_among(others: &[Self]) -> Self {
        Self::unlike(others, &KEEPER_SHIRTS)
    }

    /// The shirt's colour, lightened if need be to show on a panel.
    pub fn on_panel(self) -> Color32 {
        self.shirt.lerp_to_gamma(Color32::WHITE, 1.3 * (0.6 - oklab(self.shirt).x).max(0.0))
    }

    /// With a number that shows on it.
    pub fn plain(shirt: Color32) -> Self {
        let number = if oklab(shirt).x > 0.7 { theme::BACKGROUND } else { Color32::WHITE };
        Self { shirt, number, shorts: shirt, pattern: Pattern::Plain, second: shirt, rim: Color32::WHITE }
    }

    /// How unlike this colour the nearer of its own is.
    fn difference(self, colour: Color32) -> f32 {
        difference(self.shirt, colour).min(difference(self.second, colour))
    }

    /// The first of `shirts` that clashes with none of the others, or else the one that clashes least.
    fn unlike(others: &[Self], shirts: &[Color32]) -> Self {
        let margin = |shirt| others.iter().map(|other| other.difference(shirt)).fold(CLASH, f32::min);
        let best = shirts.iter().copied().reduce(|best, shirt| if margin(shirt) > margin(best) { shirt } else { best });
        Self::plain(best.unwrap_or(Color32::WHITE))
    }
}

/// The strips of a match, home first. The away side changes if the kits clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchStrips {
    pub outfield: [Strip; 2],
    pub keepers: [Strip; 2],
    pub officials: Strip,
}

impl MatchStrips {
    pub fn of(fixture: &Fixture) -> Self {
        Self::new(fixture.sheets[0].team(), fixture.sheets[1].team())
    }

    pub fn new(home: &Team, away: &Team) -> Self {
        let (home, mut away) = (Strip::of(home), Strip::of(away));
        if home.difference(away.shirt).min(away.difference(home.shirt)) < CLASH {
            away = Strip::unlike(&[home], &CHANGE_SHIRTS);
        }
        let home_keeper = Strip::keeper_among(&[home, away]);
        let away_keeper = Strip::keeper_among(&[home, away, home_keeper]);
        let officials = Strip::unlike(&[home, away], &OFFICIALS_SHIRTS);
        let mut strips = Self { outfield: [home, away], keepers: [home_keeper, away_keeper], officials };
        let lighter = usize::from(oklab(away.shirt).x >= oklab(home.shirt).x);
        (strips.outfield[lighter].rim, strips.keepers[lighter].rim) = (theme::BACKGROUND, theme::BACKGROUND);
        strips
    }
}

/// A dot in a team's colour, to stand before its name.
pub fn kit_dot(ui: &mut Ui, strip: Strip) {
    let (rect, _) = ui.allocate_exact_size(vec2(14.0, 14.0), Sense::hover());
    ui.painter().circle_filled(rect.center(), 7.0, strip.on_panel());
}

/// A shirt that would be lost on the pitch is made brighter until it shows, which keeps its hue. A dark one is darkened.
fn off_the_grass(shirt: Color32) -> Color32 {
    let gain = 255.0 / f32::from(shirt.r().max(shirt.g()).max(shirt.b()).max(1));
    let [red, green, blue] = [shirt.r(), shirt.g(), shirt.b()].map(|level| (f32::from(level) * gain) as u8);
    let is_dark = oklab(shirt).x < oklab(theme::GRASS_DARK).x - 0.1;
    let stops = if is_dark { [Color32::BLACK; 2] } else { [Color32::from_rgb(red, green, blue), Color32::WHITE] };
    let between = |from: Color32, to| (0..=20_u8).map(move |step| from.lerp_to_gamma(to, f32::from(step) / 20.0));
    between(shirt, stops[0]).chain(between(stops[0], stops[1])).find(|&shade| shows_on_grass(shade)).unwrap_or(stops[1])
}

fn shows_on_grass(shirt: Color32) -> bool {
    [theme::GRASS_LIGHT, theme::GRASS_DARK].into_iter().all(|grass| {
        oklab(shirt).distance(oklab(grass)) >= LOST_ON_GRASS[0] && difference(shirt, grass) >= LOST_ON_GRASS[1]
    })
}

/// How unlike two colours look. Red against green counts for half, since many people cannot see it.
fn difference(one: Color32, other: Color32) -> f32 {
    ((oklab(one) - oklab(other)) * vec3(1.0, 0.5, 1.0)).length()
}

/// Lightness, green to red, and blue to yellow, in Björn Ottosson's Oklab.
fn oklab(colour: Color32) -> Vec3 {
    let linear = Rgba::from(colour);
    let apply = |rows: [Vec3; 3], to: Vec3| Vec3::from(rows.map(|row| row.dot(to)));
    let to_cones = [vec3(0.4122, 0.5363, 0.0514), vec3(0.2119, 0.6807, 0.1074), vec3(0.0883, 0.2817, 0.6300)];
    let to_lab = [vec3(0.2105, 0.7936, -0.0041), vec3(1.9780, -2.4286, 0.4506), vec3(0.0259, 0.7828, -0.8087)];
    apply(to_lab, apply(to_cones, vec3(linear.r(), linear.g(), linear.b())).map(f32::cbrt))
}

#[cfg(test)]
mod tests {
    use tap::Tap;

    use super::*;
    use crate::club::Kit;

    fn wearing(shirt: [u8; 3]) -> Team {
        Team::default().tap_mut(|it| it.kit = Some(Kit::new(Colour(shirt), Colour(shirt))))
    }

    #[test]
    fn whatever_the_kits_all_four_strips_differ_and_can_be_read() {
        let level = |index: u32| (index % 6 * 51) as u8;
        let teams: Vec<_> = (0..216).map(|index| wearing([index, index / 6, index / 36].map(level))).collect();
        for (home, away) in teams.iter().flat_map(|home| teams.iter().map(move |away| (home, away))) {
            let strips = MatchStrips::new(home, away);
            let all = [strips.outfield, strips.keepers].concat();
            for (index, strip) in all.iter().enumerate() {
                assert!((oklab(strip.shirt).x - oklab(strip.number).x).abs() >= LEGIBLE, "{strip:?}");
                assert!(shows_on_grass(strip.shirt), "{strip:?}");
                assert!(all[..index].iter().all(|other| difference(strip.shirt, other.shirt) >= CLASH), "{all:?}");
            }
        }
    }

    #[test]
    fn a_side_changes_only_when_it_must() {
        let (red, crimson, blue) = (wearing([229, 72, 77]), wearing([200, 40, 60]), wearing([76, 154, 255]));
        let shirts = |away| MatchStrips::new(&red, away).outfield.map(|strip| strip.shirt);
        assert_eq!(shirts(&blue), [hex(0xe5484d), hex(0x4c9aff)]);
        assert_eq!(shirts(&crimson), [hex(0xe5484d), CHANGE_SHIRTS[0]]);
        let stripes = |kit: &mut Kit| (kit.pattern, kit.second) = (Pattern::Stripes, Some(Colour([200, 40, 60])));
        let striped = blue.clone().tap_mut(|it| it.kit.iter_mut().for_each(stripes));
        assert_eq!(shirts(&striped)[1], CHANGE_SHIRTS[0]);
    }
}
