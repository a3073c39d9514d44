package masume.build;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TeaVmIT {
    /** TeaVM's class library has no SplittableRandom. */
    public static final class Unfit {
        private Unfit() {}

        public static void main(String[] args) {
            System.out.println(new SplittableRandom().nextInt());
        }
    }

    @Test
    void codeThatTeaVmCannotCompileFailsTheBuild(@TempDir Path folder) {
        assertThatThrownBy(() -> TeaVm.compile(Unfit.class.getName(), folder.resolve("unfit.wasm")))
                .hasMessageContaining("unfit.wasm")
                .hasMessageContaining("SplittableRandom");
    }
}
