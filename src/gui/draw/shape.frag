#version 100
precision highp float;
uniform sampler2D Texture;
// A point of a rounded box, from its middle, or of the atlas.
varying vec2 point;
varying vec2 halves;
// The box's radius, blur and stroke. A sprite has no stroke.
varying vec3 edge;
varying vec4 colour;

// A box covers a pixel according to the distance from its outline.
void main() {
    vec2 corner = abs(point) - halves + edge.x;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - edge.x;
    float beyond = max(outside, -outside - edge.z);
    vec4 box = vec4(smoothstep(-0.5, 0.5, -beyond / edge.y));
    vec4 sprite = texture2D(Texture, edge.z > 0.0 ? vec2(0.0) : point);
    gl_FragColor = colour * (edge.z > 0.0 ? box : sprite);
}
