#version 100
precision highp float;
uniform sampler2D atlas;
varying vec2 uv;
varying vec4 local;
varying vec3 edge;
varying vec4 colour;

// Coverage comes from the distance to a rounded box's outline: edge is (radius, blur, stroke).
void main() {
    vec2 corner = abs(local.xy) - local.zw + edge.x;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - edge.x;
    float beyond = max(outside, -outside - edge.z);
    gl_FragColor = colour * texture2D(atlas, uv) * smoothstep(-0.5, 0.5, -beyond / edge.y);
}
