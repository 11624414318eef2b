// Walk through each shift minute by minute and count the minutes that fall at night.
const MINUTES_PER_HOUR = 60;
const MINUTES_PER_DAY = 24 * MINUTES_PER_HOUR;
const NIGHT_START = 22 * MINUTES_PER_HOUR;
const NIGHT_END = 6 * MINUTES_PER_HOUR;

function parseTime(text) {
    const [hours, minutes] = text.split(":").map(Number);
    return hours * MINUTES_PER_HOUR + minutes;
}

function formatDuration(totalMinutes) {
    const hours = Math.floor(totalMinutes / MINUTES_PER_HOUR);
    const minutes = totalMinutes % MINUTES_PER_HOUR;
    return `${hours}:${String(minutes).padStart(2, "0")}`;
}

function countNightMinutes(shift) {
    const [start, end] = shift.split("-").map(parseTime);
    let count = 0;
    let clock = start;
    // The end is checked after the first step because equal times mean a 24-hour shift.
    do {
        if (clock >= NIGHT_START || clock < NIGHT_END) count++;
        clock = (clock + 1) % MINUTES_PER_DAY;
    } while (clock !== end);
    return count;
}

function solution(shifts) {
    const total = shifts.reduce((sum, shift) => sum + countNightMinutes(shift), 0);
    return formatDuration(total);
}
