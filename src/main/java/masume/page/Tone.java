package masume.page;

/**
 * One oscillator's note.
 *
 * @param note numbered as in MIDI: 69 is the A of 440 Hz
 * @param delay seconds before it starts
 */
public record Tone(String wave, int note, double delay, double seconds, double peak) {}
