"""Grades a deal by how a panel of simple, fair players fares on it. See docs/grades.md."""
