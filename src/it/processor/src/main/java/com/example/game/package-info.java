@GenerateTemples
package com.example.game;

import dev.temples.GenerateTemples;
