package org.certune.numerics;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SpanTest {
    @Test
    void piecesAreTheFewestAndAsEqualAsTheyCanBe() {
        assertThat(new Span(5, 15).pieces(4)).containsExactly(new Span(5, 8), new Span(8, 11), new Span(11, 15));
        assertThat(new Span(5, 15).pieces(Integer.MAX_VALUE)).containsExactly(new Span(5, 15));
    }

    @Test
    void anEmptyOrReversedSpanHasNoPieces() {
        assertThat(new Span(5, 5).pieces(4)).isEmpty();
        assertThat(new Span(50, 5).pieces(4)).isEmpty();
        assertThat(new Span(6, 5).pieces(Integer.MAX_VALUE)).isEmpty();
    }
}
