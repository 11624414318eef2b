function solution(a) {
  let count = 0;
  for (let i = 0; i < a.length; i++) {
    count += a.slice(0, i).filter((x) => x > a[i]).length; // slow
  }
  return count;
}
