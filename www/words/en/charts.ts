export const charts = {
  download: (title: string) => `Download: ${title}`,
  title: "Title of the picture",
};
