// A straight piece of the ball's trail. Its ends are square, so that the next piece joins it.
uniform vec2 u_along;     // from its older end to its newer
uniform vec2 u_strength;  // at those two ends, 0-1
uniform float u_radius;   // at full strength

in vec2 v_point;
out vec4 colour;

void main() {
    float span = length(u_along);
    vec2 way = u_along / span;
    float along = dot(v_point, way);
    float aside = abs(dot(v_point, vec2(-way.y, way.x)));
    float strength = mix(u_strength.x, u_strength.y, clamp(along / span, 0.0, 1.0));
    float within = cover(-along) - cover(span - along);
    colour = vec4(0.5 * strength * within * cover(aside - u_radius * (0.4 + 0.6 * strength)));
}
