// The grass, its lines and the sky, found by following each pixel's ray. Lengths on the ground are metres.
uniform mat3 u_to_ground;    // from a pixel to a place, with one over its depth as the third part
uniform float u_eye_height;
uniform vec2 u_view;
uniform float u_corner;      // the radius of the view's corners, in pixels
uniform vec2 u_pitch;        // from the centre spot to a corner
uniform vec2 u_boards;       // and to the boards
uniform vec2 u_penalty_area; // depth, half width
uniform vec2 u_goal_area;    // depth, half width
uniform float u_spot;        // from the goal line to the penalty spot
uniform float u_circle;      // the centre circle's radius
uniform vec3 u_chalk;

in vec2 v_point;
out vec4 colour;

const float HALF_LINE = 0.06;
const float STRIPES_IN_A_HALF = 7.0;
const float FAR = 1000.0;
const vec3 DARK = vec3(0.180, 0.502, 0.271);
const vec3 LIGHT = vec3(0.216, 0.565, 0.310);
const vec3 APRON = vec3(0.129, 0.192, 0.224);
const vec3 OUTSIDE = vec3(0.063, 0.090, 0.133);
const vec3 HORIZON = vec3(0.239, 0.322, 0.478);
const vec3 ZENITH = vec3(0.047, 0.082, 0.180);

// The share of a pixel, `pixel` metres across the line, that a line at this distance covers. One that is thinner
// than a pixel fades, but less than it truly would, so that the far lines can be followed.
float chalk(float gap, float pixel) {
    float half_width = HALF_LINE / pixel;
    return clamp(max(half_width, 0.5) + 0.5 - gap / pixel, 0.0, 1.0) * min(0.35 + 1.3 * half_width, 1.0);
}

// The distance to a line, or FAR beyond its end.
float until(float gap, float past_the_end) {
    return past_the_end > HALF_LINE ? FAR : abs(gap);
}

void main() {
    vec3 ray = u_to_ground * vec3(v_point, 1.0);
    float depth = 1.0 / max(ray.z, 0.001);
    vec2 place = ray.xy * depth;
    // How the place changes from one pixel to the next, across the screen and down it.
    vec2 across = (u_to_ground[0].xy - place * u_to_ground[0].z) * depth;
    vec2 down = (u_to_ground[1].xy - place * u_to_ground[1].z) * depth;
    vec2 pixel = sqrt(across * across + down * down);

    // One quarter is described, and mirrored for the rest. `end` is measured from the middle of the goal line.
    vec2 quarter = abs(place);
    vec2 past = quarter - u_pitch;
    vec2 end = vec2(-past.x, quarter.y);
    vec2 past_area = end - u_penalty_area;
    vec2 past_goal_area = end - u_goal_area;

    float crosswise = until(min(quarter.x, abs(past.x)), past.y);
    crosswise = min(crosswise, min(until(past_area.x, past_area.y), until(past_goal_area.x, past_goal_area.y)));
    float lengthwise = min(until(past_area.y, past_area.x), until(past_goal_area.y, past_goal_area.x));
    lengthwise = until(min(lengthwise, abs(past.y)), past.x);

    // Only the nearest of the round markings matters.
    bool in_corner = quarter.y > 0.75 * u_pitch.y;
    bool at_end = quarter.x > 0.5 * u_pitch.x;
    vec2 offset = quarter - (in_corner ? u_pitch : vec2(at_end ? u_pitch.x - u_spot : 0.0, 0.0));
    float radius = length(offset);
    float arc = in_corner ? until(radius - 1.0, max(past.x, past.y)) : until(radius - u_circle, -past_area.x);
    float spot = in_corner ? FAR : max(radius - 0.1, 0.0);
    vec2 outward = sign(place) * offset / max(radius, 0.001);
    float curved = chalk(min(arc, spot), max(length(vec2(dot(across, outward), dot(down, outward))), 0.001));

    float pair = 2.0 * u_pitch.x / STRIPES_IN_A_HALF;
    float stripe = (abs(fract(place.x / pair + 0.25) - 0.5) - 0.25) * pair;
    vec3 ground = mix(DARK, LIGHT, cover(stripe / pixel.x));
    vec2 beyond = past / pixel;
    ground = mix(0.93 * DARK, ground, cover(max(beyond.x, beyond.y)));
    ground = mix(ground, u_chalk, max(curved, max(chalk(crosswise, pixel.x), chalk(lengthwise, pixel.y))));
    float past_boards = box(quarter, u_boards);
    ground = past_boards > 12.0 ? OUTSIDE : past_boards > 0.0 ? APRON : ground;

    float elevation = -ray.z * u_eye_height;
    vec3 sky = mix(HORIZON, ZENITH, min(2.2 * elevation, 1.0));
    vec3 seen = elevation > 0.0 ? sky : mix(ground, HORIZON, max(1.0 + 12.0 * elevation, 0.0) * step(12.0, past_boards));
    colour = vec4(seen, 1.0) * cover(rounded_box(v_point, 0.5 * u_view, u_corner));
}
