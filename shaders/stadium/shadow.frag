// A part that has been flattened onto the grass. It is not blended, so shadows that overlap are no darker.
out vec4 colour;

void main() {
    colour = vec4(0.0, 0.01, 0.02, 0.3);
}
