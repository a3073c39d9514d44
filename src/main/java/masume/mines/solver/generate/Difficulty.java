package masume.mines.solver.generate;

/** The hardest step that a no-guess board needs. */
public enum Difficulty {
    /** Easy or medium, as it comes. Seeds and daily boards depend on exactly what this deals. */
    ANY,
    /** One number at a time, and the count at the very end. */
    EASY,
    /** Two numbers together. */
    MEDIUM,
    /** Three numbers or more, or numbers together with the count. */
    HARD
}
