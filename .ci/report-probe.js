// Appended to a report by report-check. It writes what is wrong with the page, or "sound", into the title.
setTimeout(() => {
  // Axes, text and grid are grey, so a strong colour shows that data were painted.
  const isPainted = (plot) => {
    const canvas = plot.querySelector("canvas");
    const pixels = canvas?.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    let coloured = 0;
    for (let i = 0; i < pixels.length; i += 4) {
      const channels = [pixels[i], pixels[i + 1], pixels[i + 2]];
      coloured += pixels[i + 3] > 40 && Math.max(...channels) - Math.min(...channels) > 80;
    }
    return coloured > 20;
  };
  const plots = [...document.querySelectorAll(".plot")];
  const faults = plots.filter((plot) => !isPainted(plot)).map((plot) => `blank: ${plot.ariaLabel}`);
  if (plots.length < least) faults.push(`only ${plots.length} charts`);
  if (performance.getEntriesByType("resource").length > 0) faults.push("a request was made");
  if (document.documentElement.scrollWidth > innerWidth) faults.push("wider than the window");
  document.title = faults.join("; ") || "sound";
}, 1000);
