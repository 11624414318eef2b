from judge.practice.context import Context as Context
