from . import env

MAFIA_TIME_SCALE = env.number("MAFIA_TIME_SCALE", 1, least=0.01, most=10_000)
MAFIA_CITY_UNLOCK_HOURS = env.number("MAFIA_CITY_UNLOCK_HOURS", 3, least=0, most=10_000)
MAFIA_DEMO = env.flag("MAFIA_DEMO")
