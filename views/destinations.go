package views

// destinations is the site's navigation, in the menu's order. It lists only
// pages that exist.
var destinations = []destination{
	{section: sectionPlay, label: "Today", path: "/", icon: IconLadder, inBar: true},

	{section: sectionMore, label: "How to play", path: "/how-to-play", icon: IconHelp},
}
