package masume.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DayTest {
    @Test
    void datesAndWeekdaysAreThoseOfTheCalendar() {
        for (int number = 0; number < 80_000; number += 37) {
            LocalDate date = LocalDate.ofEpochDay(number);
            assertThat(Day.named(date.toString())).isEqualTo(new Day(number));
            assertThat(new Day(number).weekday()).isEqualTo(date.getDayOfWeek().ordinal());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"2027-1-4", "2027/01/04", " ２０２７－０１－０４ "})
    void aDateIsReadAsPeopleTypeIt(String typed) {
        assertThat(Day.named(typed).date()).isEqualTo("2027-01-04");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "2027-02-29", "2027-13-01", "1969-12-31", "2027-01", "a-b-c", "2027-01-00", "999999999-1-1"})
    void whatIsNoDayIsNone(String typed) {
        assertThat(Day.named(typed)).isNull();
    }
}
