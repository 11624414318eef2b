// Binary search on the size. On running short, pay for a refill on the latest market day.
function solution(rain, use, market, refills) {
    function lasts(capacity) {
        let level = capacity;
        let ifRefilled = capacity; // the level had she refilled on the latest market day
        let paid = 0;
        for (let day = 0; day < use.length; day++) {
            if (market[day] === "M") ifRefilled = capacity;
            level = Math.min(capacity, level + rain[day]) - use[day];
            ifRefilled = Math.min(capacity, ifRefilled + rain[day]) - use[day];
            if (ifRefilled < 0) return false;
            if (level < 0) {
                level = ifRefilled;
                paid++;
            }
        }
        return paid <= refills;
    }

    let low = 1;
    let high = use.reduce((sum, litres) => sum + litres, 0);
    while (low < high) {
        const middle = Math.floor((low + high) / 2);
        if (lasts(middle)) high = middle;
        else low = middle + 1;
    }
    return low;
}
