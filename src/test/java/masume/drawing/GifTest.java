package masume.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import masume.testing.Gifs;
import org.junit.jupiter.api.Test;

class GifTest {
    @Test
    void framesOfFewColoursComeBackExactly() throws IOException {
        for (int seed = 0; seed < 150; seed++) {
            var random = new Random(seed);
            int width = 1 + random.nextInt(seed % 10 == 0 ? 300 : 30);
            int height = 1 + random.nextInt(60);
            int[] colours = random.ints(1 + random.nextInt(1 << random.nextInt(9)))
                    .map(colour -> colour & 0xf8f8f8)
                    .toArray();
            var gif = new Gif(width, height);
            var written = new ArrayList<int[]>();
            int[] pixels = random.ints(width * height, 0, colours.length)
                    .map(index -> colours[index])
                    .toArray();
            for (int frame = 0; frame < 4; frame++) {
                gif.addFrame(pixels, 125);
                written.add(pixels);
                pixels = pixels.clone();
                for (int changes = random.nextInt(4); changes > 0; changes--) {
                    pixels[random.nextInt(pixels.length)] = colours[random.nextInt(colours.length)];
                }
            }

            List<Gifs.Frame> read = Gifs.frames(gif.finish());
            assertThat(read).as("seed %d", seed).extracting(Gifs.Frame::pixels).containsExactlyElementsOf(written);
            assertThat(read).extracting(Gifs.Frame::millis).containsExactly(120, 130, 120, 130);
        }
    }

    @Test
    void amongManyColoursTheFlatOneIsExactAndTheOthersAreNear() throws IOException {
        int[] pixels = new Random(1)
                .ints(10_000)
                .map(any -> any % 3 == 0 ? any & 0x7f7f7f : 0x123456)
                .toArray();
        var gif = new Gif(100, 100);
        gif.addFrame(pixels, 10);

        int[] read = Gifs.frames(gif.finish()).get(0).pixels();
        for (int i = 0; i < pixels.length; i++) {
            for (int shift = 0; shift < 24; shift += 8) {
                assertThat(Math.abs((read[i] >> shift & 0xff) - (pixels[i] >> shift & 0xff)))
                        .isLessThanOrEqualTo(pixels[i] == 0x123456 ? 0 : 40);
            }
        }
    }
}
