"""What both games stand on: rules, breakdowns, dice and exact odds. It knows neither game."""
