// Lays what was drawn with depth over the ground, within the view's rounded corners.
uniform sampler2D u_picture;
uniform vec2 u_view;
uniform float u_corner;

in vec2 v_point;
out vec4 colour;

void main() {
    vec4 drawn = textureLod(u_picture, 0.5 + v_point / u_view * vec2(1.0, -1.0), 0.0);
    colour = drawn * cover(rounded_box(v_point, 0.5 * u_view, u_corner));
}
