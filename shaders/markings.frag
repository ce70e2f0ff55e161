// The lines and the nets. One quarter is described, and mirrored for the rest.
uniform vec2 u_pitch;        // from the centre spot to a corner
uniform vec2 u_penalty_area; // depth, half width
uniform vec2 u_goal_area;    // depth, half width
uniform vec2 u_net;          // depth, half width
uniform float u_spot;        // from the goal line to the penalty spot
uniform float u_circle;      // the centre circle's radius
uniform float u_metre;
uniform float u_line;        // a line's width
uniform vec3 u_chalk;

in vec2 v_point;
out vec4 colour;

void main() {
    vec2 quarter = abs(v_point);
    // Measured from the middle of the goal line, with x into the pitch.
    vec2 end = vec2(u_pitch.x - quarter.x, quarter.y);
    float boundary = box(quarter, u_pitch);
    float to_centre = length(quarter);
    float to_spot = length(end - vec2(u_spot, 0.0));

    float inner = min(quarter.x, abs(to_centre - u_circle));
    inner = min(inner, min(abs(box(end, u_penalty_area)), abs(box(end, u_goal_area))));
    inner = min(inner, max(abs(to_spot - u_circle), u_penalty_area.x - end.x));
    inner = min(inner, abs(length(quarter - u_pitch) - u_metre));
    inner = min(inner, min(to_centre, to_spot) - 0.2 * u_metre);
    float lines = cover(min(abs(boundary), max(inner, boundary)) - 0.5 * u_line);

    float net = max(box(end, u_net), end.x);
    float mesh_size = max(0.5 * u_metre, 4.0);
    vec2 mesh = abs(fract(vec2(end.x + end.y, end.x - end.y) / mesh_size) - 0.5) * mesh_size;
    float netting = cover(net) * (0.14 + 0.3 * cover(min(mesh.x, mesh.y) - 0.3));
    float frame = cover(abs(net) - 0.5 * u_line);
    float post = cover(length(end - vec2(0.0, u_net.y)) - 0.2 * u_metre - 0.5 * u_line);

    colour = vec4(u_chalk, 1.0) * max(max(0.85 * lines, netting), max(0.85 * frame, post));
}
