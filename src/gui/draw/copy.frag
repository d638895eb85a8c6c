#version 100
precision highp float;
uniform sampler2D Texture;
varying vec2 point;

void main() {
    gl_FragColor = texture2D(Texture, point);
}
