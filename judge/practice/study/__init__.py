"""The course as a learner takes it: what comes next, the starter, and the hints seen."""
