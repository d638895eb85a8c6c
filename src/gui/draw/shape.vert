#version 100
attribute vec4 in_place;
attribute vec4 in_local;
attribute vec3 in_edge;
attribute vec4 in_colour;
uniform vec2 screen;
varying vec2 uv;
varying vec4 local;
varying vec3 edge;
varying vec4 colour;

void main() {
    gl_Position = vec4((in_place.xy / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    uv = in_place.zw;
    local = in_local;
    edge = in_edge;
    colour = in_colour / 255.0;
}
