compression: null
hangman: false
pacman: true
ruzzle: null
firmware: null
