package ui

// destinations is the site's navigation, in the menu's order. It lists only
// pages that exist.
var destinations = []destination{
	{section: sectionPlay, label: "Today", path: "/", icon: IconLadder, inBar: true},
	{section: sectionPlay, label: "Archive", path: "/archive", icon: IconCalendar, inBar: true},
	{section: sectionPlay, label: "Practice", path: "/practice", icon: IconRepeat, inBar: true},
	{section: sectionPlay, label: "Make a puzzle", path: "/make", icon: IconPencil},

	{section: sectionProgress, label: "Stats", path: "/stats", icon: IconChart},
	{section: sectionProgress, label: "Leaderboards", path: "/leaderboards", icon: IconTrophy, inBar: true},

	{section: sectionTogether, label: "Join a room", path: "/join", icon: IconJoin},
	{section: sectionTogether, label: "Host a race", path: "/host", icon: IconScreen},
	{section: sectionTogether, label: "Ghost", path: "/ghost", icon: IconGhost},
	{section: sectionTogether, label: "Do Dot Hot", path: "/grid", icon: IconGrid},
	{section: sectionTogether, label: "Worksheets", path: "/worksheets", icon: IconPrinter},
	{section: sectionTogether, label: "Groups", path: "/groups", icon: IconPeople},

	{section: sectionWords, label: "Explore", path: "/explore", icon: IconCompass, inBar: true},
	{section: sectionWords, label: "Solver", path: "/solver", icon: IconSearch},

	{section: sectionMore, label: "How to play", path: "/how-to-play", icon: IconHelp},
	{section: sectionMore, label: "Account", path: "/account", icon: IconPerson},
	{section: sectionMore, label: "Admin", path: "/admin", icon: IconShield, adminOnly: true},
}
