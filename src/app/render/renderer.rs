//! Turning a layer into draws.

use egui::{PaintCallbackInfo, Pos2, Rect, Vec2, vec2};
use parking_lot::Mutex;
use touchline_text::t;

use super::canvas::{Canvas, Uniforms, rgb, rgba};
use super::gl::{Program, Texture};
use super::stadium::StadiumRenderer;
use super::{Ball, Layer, Marker, glyphs};
use crate::app::theme;
use crate::engine::pitch;

/// Wider than the Laws' 12 cm, which would all but vanish.
const LINE_METRES: f32 = 0.16;
/// How many radii from its centre a marker's shader may draw.
const MARKER_REACH: f32 = 1.7;

pub struct Renderer {
    grass: Program,
    markings: Program,
    shirt: Program,
    trail: Program,
    ball: Program,
    glyphs: Texture,
    /// Or why there can be no 3D view.
    pub stadium: Mutex<Result<StadiumRenderer, String>>,
}

impl Renderer {
    pub fn new(gl: &glow::Context) -> Result<Self, String> {
        let atlas = glyphs::atlas(theme::BOLD_FONT).ok_or(t!("app-missing-glyph"))?;
        Ok(Self {
            grass: Program::new(gl, include_str!("../../../shaders/grass.frag"))?,
            markings: Program::new(gl, include_str!("../../../shaders/markings.frag"))?,
            shirt: Program::new(gl, include_str!("../../../shaders/shirt.frag"))?,
            trail: Program::new(gl, include_str!("../../../shaders/trail.frag"))?,
            ball: Program::new(gl, include_str!("../../../shaders/ball.frag"))?,
            glyphs: Texture::new(gl, glyphs::WIDTH, &atlas)?,
            stadium: Mutex::new(StadiumRenderer::new(gl)),
        })
    }

    /// Draws into the viewport, and with the blending, that egui has set.
    pub fn draw(&self, gl: &glow::Context, info: &PaintCallbackInfo, layer: &Layer) {
        let canvas = Canvas::new(gl, info);
        match layer {
            Layer::Pitch { card, centre, points_per_metre } => {
                self.draw_pitch(&canvas, *card, *centre, points_per_metre * canvas.scale)
            }
            Layer::Markers(markers) => {
                self.glyphs.bind(gl);
                markers.iter().for_each(|marker| self.draw_marker(&canvas, marker));
            }
            Layer::Ball(ball) => self.draw_ball(&canvas, ball),
            Layer::Ground(ground) => self.stadium.lock().iter().for_each(|it| it.draw_ground(&canvas, ground)),
            Layer::Stadium(stadium) => {
                let mut renderer = self.stadium.lock();
                if let Ok(Err(cause)) = renderer.as_mut().map(|it| it.draw(&canvas, &self.glyphs, stadium)) {
                    *renderer = Err(cause);
                }
            }
        }
    }

    fn draw_pitch(&self, canvas: &Canvas, card: Rect, centre: Pos2, metre: f32) {
        let card = Rect::from_min_max(canvas.pixel(card.min).round(), canvas.pixel(card.max).round());
        // Straight lines are whole pixels wide and lie on whole pixels, which keeps them crisp.
        let line = (LINE_METRES * metre).round().max(1.0);
        let centre = (canvas.pixel(centre) - Vec2::splat(line / 2.0)).round() + Vec2::splat(line / 2.0);
        let whole = |x: f32, y: f32| [(x * metre).round(), (y * metre).round()];
        let corner = whole(pitch::HALF_LENGTH, pitch::HALF_WIDTH);
        let penalty_area = whole(pitch::PENALTY_AREA_DEPTH, pitch::PENALTY_AREA_HALF_WIDTH);
        let net = whole(pitch::NET_DEPTH, pitch::GOAL_HALF_WIDTH);

        let to_card = card.center() - centre;
        let grass: Uniforms = &[
            ("u_pitch", &corner),
            ("u_card", &[to_card.x, to_card.y, card.width() / 2.0, card.height() / 2.0]),
            ("u_corner", &[f32::from(theme::CARD_RADIUS) * canvas.scale]),
            ("u_surround", &rgb(theme::SURROUND)),
            ("u_dark", &rgb(theme::GRASS_DARK)),
            ("u_light", &rgb(theme::GRASS_LIGHT)),
        ];
        canvas.draw(&self.grass, centre, card, grass);

        let markings: Uniforms = &[
            ("u_pitch", &corner),
            ("u_penalty_area", &penalty_area),
            ("u_goal_area", &whole(pitch::GOAL_AREA_DEPTH, pitch::GOAL_AREA_HALF_WIDTH)),
            ("u_net", &net),
            ("u_spot", &[pitch::PENALTY_SPOT * metre]),
            ("u_circle", &[pitch::CIRCLE_RADIUS * metre]),
            ("u_metre", &[metre]),
            ("u_line", &[line]),
            ("u_chalk", &rgb(theme::CHALK)),
        ];
        for patch in chalked_patches(centre, corner.into(), penalty_area[1], metre, line) {
            canvas.draw(&self.markings, centre, patch, markings);
        }
    }

    fn draw_marker(&self, canvas: &Canvas, marker: &Marker) {
        let (centre, radius) = (canvas.pixel(marker.centre), marker.radius * canvas.scale);
        let tens = if marker.number < 10 { -1.0 } else { f32::from(marker.number / 10 % 10) };
        let uniforms: Uniforms = &[
            ("u_radius", &[radius]),
            ("u_square", &[f32::from(marker.square)]),
            ("u_facing", &[marker.facing.x, marker.facing.y]),
            ("u_shirt", &rgb(marker.fill)),
            ("u_pattern", &[f32::from(marker.pattern as u8)]),
            ("u_second", &rgb(marker.second)),
            ("u_shorts", &rgb(marker.shorts)),
            ("u_ink", &rgb(marker.ink)),
            ("u_rim", &rgb(marker.rim)),
            ("u_ring", &rgba(marker.ring)),
            ("u_booking", &rgba(marker.booking)),
            ("u_digits", &[tens, f32::from(marker.number % 10)]),
            ("u_cell", &glyphs::CELLS),
        ];
        canvas.draw(&self.shirt, centre, Rect::from_pos(centre).expand(MARKER_REACH * radius + 1.0), uniforms);
    }

    fn draw_ball(&self, canvas: &Canvas, ball: &Ball) {
        let (centre, radius) = (canvas.pixel(ball.centre), ball.radius * canvas.scale);
        let (shadow, shadow_radius) = (canvas.pixel(ball.shadow), ball.shadow_radius * canvas.scale);

        let path: Vec<_> = ball.trail.iter().map(|&point| canvas.pixel(point)).chain([centre]).collect();
        let length: f32 = path.windows(2).map(|piece| piece[0].distance(piece[1])).sum();
        let mut covered = 0.0;
        for piece in path.windows(2).filter(|piece| piece[0].distance(piece[1]) > 0.01) {
            let along = piece[1] - piece[0];
            let strength = [covered / length, (covered + along.length()) / length];
            covered += along.length();
            let uniforms: Uniforms =
                &[("u_along", &[along.x, along.y]), ("u_strength", &strength), ("u_radius", &[0.5 * shadow_radius])];
            canvas.draw(&self.trail, piece[0], Rect::from_points(piece).expand(shadow_radius + 1.0), uniforms);
        }

        let to_shadow = shadow - centre;
        let uniforms: Uniforms = &[
            ("u_radius", &[radius]),
            ("u_shadow", &[to_shadow.x, to_shadow.y]),
            ("u_shadow_radius", &[shadow_radius]),
        ];
        canvas.draw(&self.ball, centre, Rect::from_two_pos(centre, shadow).expand(1.5 * radius + 2.0), uniforms);
    }
}

/// Rectangles that hold every marking and do not overlap. Leaving out the bare grass between them
/// spares a software renderer half of its work.
fn chalked_patches(centre: Pos2, corner: Vec2, area_half_width: f32, metre: f32, line: f32) -> Vec<Rect> {
    let slack = line + 1.0;
    let circle = pitch::CIRCLE_RADIUS * metre + slack;
    let edge = corner - Vec2::splat(metre + slack);
    let outside = corner + vec2(pitch::NET_DEPTH * metre + slack, slack);
    let arc = corner.x - pitch::PENALTY_SPOT * metre - circle;
    let area = area_half_width + slack;
    let quarter = [
        [0.0, 0.0, circle, circle],
        [0.0, circle, slack, edge.y],
        [arc, 0.0, outside.x, area],
        [edge.x, area, outside.x, edge.y],
        [0.0, edge.y, outside.x, outside.y],
    ];
    let mirrors = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)];
    let patch = |mirror: Vec2, [left, top, right, bottom]: [f32; 4]| {
        Rect::from_two_pos((centre + mirror * vec2(left, top)).round(), (centre + mirror * vec2(right, bottom)).round())
    };
    mirrors.into_iter().flat_map(|mirror| quarter.map(|bounds| patch(mirror, bounds))).collect()
}
