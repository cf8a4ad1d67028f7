// Turns the big screen's pages, unless somebody asks it to stay.

const secondsPerPage = 8;

const isPaused = () => document.getElementById("pause")?.ariaPressed === "true";

let turning = 0;

function wait() {
  clearInterval(turning);
  turning = setInterval(() => {
    const isOnline = document.getElementById("room-offline")?.hidden;
    if (isOnline && !isPaused()) document.getElementById("page-after")?.click();
  }, secondsPerPage * 1000);
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element) || !target.closest("#pager")) return;
  if (target.id === "pause") target.ariaPressed = String(!isPaused());
  wait();
});

// A round's finish begins with its first page, where the winners are.
let finish = document.querySelector(".screen-cheer")?.id;
document.addEventListener("roomchange", () => {
  const shown = document.querySelector(".screen-cheer")?.id;
  if (shown && shown !== finish) {
    htmx.ajax("get", location.href, { target: "#room", select: "#room", swap: "morph" });
    wait();
  }
  finish = shown;
});

wait();
